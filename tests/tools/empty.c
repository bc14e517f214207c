/* Does nothing. The benchmark times it to show what starting a process costs. */
int main(void) {
    return 0;
}
