#!/usr/bin/env bats
# tools/helper.h, which the helpers of added problems include: what it has offered stays.
. tests/tools/assertions.bash

@test "every name that it has offered is there, and the shrinkers' ways are as they were" {
    cat >"$tmp/user.c" <<'END'
#include "helper.h"

void (*functions[])(void) = {
#define F(name) (void (*)(void))name
    F(verdict), F(require), F(require_size), F(open_checker_files), F(read_count), F(below),
    F(climb), F(read_line), F(only_blanks_follow), F(quoted),
};
void *variables[] = {&input, &output, &answer, &seed, &line, SPACES};
int statuses[] = {ACCEPTED, WRONG_ANSWER, BAD_FORMAT, CHECKER_FAILED};

int main(void) {
    for (int i = 0; i < 7; i++) {
        int way = i, other_way = i;
        Pick pick = pick_cases(&way, 3);
        Cut cut = cut_cases(&other_way, 4);
        printf("%d%d%d", is_picked(pick, 0), is_picked(pick, 1), is_picked(pick, 2));
        printf("/%d/%d%d%d ", pick.count, cut.first, cut.count, is_kept(cut, 0));
    }
    return 0;
}
END
    $CC -I tests/tools -o "$tmp/user" "$tmp/user.c"
    exits 0 "$tmp/user"
    says out "100/1/020 010/1/221 001/1/010 011/2/111 101/2/211 110/2/311 111/3/001 "
}
