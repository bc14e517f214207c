/* C11 and C++14 took gets out of the headers, but the C library still has it. */
#ifdef __cplusplus
extern "C" char *gets(char *);
#else
char *gets(char *);
#endif
