/* visible [WIDTH [FIRST LAST LINE BYTE]]
 *
 * Copies UTF-8 text, and spells out each byte that a terminal would not show, as ^M or
 * \xFF. A line of more than WIDTH characters loses its middle, since its last letter may
 * be the bug.
 *
 * Given the rest, it numbers the lines from FIRST to LAST, and marks LINE. If that one is
 * too long, it shows the part round the character that comes after BYTE bytes. */
#define _XOPEN_SOURCE 700
#include <limits.h>
#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#ifdef __APPLE__
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

enum { MOST_BYTES = 1000000 };

/* These print, but as a space or as nothing. The last is the byte order mark. */
static const wchar_t UNSEEN[] = {0xA0, 0x200B, 0xFEFF, 0};

/* Returns how many columns it took. */
static int print_character(const char *bytes, int size, wchar_t c, bool shows) {
    int columns = 0;
    if (shows) {
        fwrite(bytes, 1, (size_t)size, stdout);
        return c == '\t' ? 1 : wcwidth(c);
    }
    for (int i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        columns += byte < ' ' ? printf("^%c", '@' + byte) : printf("\\x%02X", byte);
    }
    return columns;
}

/* The columns that the last print_part took. */
static int columns_printed;

/* A tab has no fixed width, so it is spelt out where something must line up. */
static bool tabs_show = true;

/* Prints the characters of a line from `first` to before `last`, and counts them all. */
static long print_part(const char *text, const char *end, long first, long last) {
    long count = 0;
    columns_printed = 0;
    for (; text < end; count++) {
        wchar_t c = 0;
        int size = mbtowc(&c, text, (size_t)(end - text));
        bool shows = size > 0 && (c == '\t' ? tabs_show : iswprint((wint_t)c)) &&
                     !wcschr(UNSEEN, c);
        size = size > 0 ? size : 1;
        if (count >= first && count < last)
            columns_printed += print_character(text, size, c, shows);
        text += size;
    }
    return count;
}

static void print_line(const char *text, const char *end, long width, bool is_whole) {
    long length = print_part(text, end, 0, 0);
    if (!is_whole) {
        print_part(text, end, 0, width / 2);
        printf("... (over a million characters)");
    } else if (length > width) {
        print_part(text, end, 0, width / 2);
        printf("...");
        print_part(text, end, length - width / 4, length);
        printf(" (%ld characters)", length);
    } else {
        print_part(text, end, 0, length);
    }
    putchar('\n');
}

static void print_all(long width) {
    static char text[MOST_BYTES + 1];
    size_t size = fread(text, 1, sizeof text, stdin);
    for (const char *start = text, *end; start < text + size; start = end + 1) {
        const char *newline = memchr(start, '\n', (size_t)(text + size - start));
        end = newline ? newline : text + size;
        print_line(start, end, width, newline || size <= MOST_BYTES);
    }
}

/* ---- Numbered lines round a place. ---- */

enum { REACH = 30 }; /* characters on each side of the place, in a long line */

/* The line starts after `margin` columns. A second one points at the place. */
static void print_round(const char *text, const char *end, long byte, int margin) {
    const char *place = byte < end - text ? text + byte : end;
    while (place > text && place < end && (*place & 0xC0) == 0x80)
        place--; /* to the first byte of its character */
    long before = print_part(text, place, 0, 0);
    if (before > REACH)
        margin += printf("...");
    tabs_show = false;
    print_part(text, place, before - REACH, before);
    margin += columns_printed;
    long after = print_part(place, end, 0, REACH);
    tabs_show = true;
    printf("%s\n%*s^ character %ld of %ld\n", after > REACH ? "..." : "", margin, "",
           before + 1, before + after);
}

static void print_numbered(long width, long first, long last, long marked, long byte) {
    char *text = NULL;
    size_t room = 0;
    int digits = snprintf(NULL, 0, "%ld", last);
    long number = 1;
    for (ssize_t size; number <= last && (size = getline(&text, &room, stdin)) > 0;
         number++) {
        const char *end = text + size - (text[size - 1] == '\n');
        if (number < first)
            continue;
        int margin = printf("%c %*ld | ", number == marked ? '>' : ' ', digits, number);
        if (number == marked && print_part(text, end, 0, 0) > width)
            print_round(text, end, byte, margin);
        else
            print_line(text, end, width, true);
    }
    if (number <= marked)
        printf("> %*s | (it ends here)\n", digits, "");
    free(text);
}

int main(int argc, char **argv) {
    long width = argc > 1 ? atol(argv[1]) : LONG_MAX;
    setlocale(LC_CTYPE, UTF8_LOCALE);
    if (argc > 5)
        print_numbered(width, atol(argv[2]), atol(argv[3]), atol(argv[4]),
                       atol(argv[5]));
    else
        print_all(width);
    return 0;
}
