/* validate < INPUT   Exits with 0 only if the input is exactly what AcWing promises. */
#include "../tools/helper.h"

int main(void) {
    read_count(9, "1 <= n <= 9");
    require(getchar() == EOF, "nothing follows n");
    return 0;
}
