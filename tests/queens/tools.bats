#!/usr/bin/env bats
# The checker and the other tools, as they treat queens.
. tests/tools/assertions.bash

@test "the checker takes the boards in any order and nothing else" {
    local one='.Q..\n...Q\nQ...\n..Q.\n\n' two='..Q.\nQ...\n...Q\n.Q..\n\n'
    verdict queens sample 0 "$two$one"
    verdict queens sample 1 "$one" "the board with queens in columns 3 1 4 2 is missing"
    verdict queens sample 1 "$one$one" "columns 2 4 1 3 comes twice"
    verdict queens sample 1 'Q...\n..Q.\n.Q..\n' "rows 2 and 3 attack each other"
    verdict queens sample 1 'QQ..\n' "not exactly one queen"
    verdict queens sample 0 "$one${two%\\n}"
    verdict queens sample 0 "$one$two\n \n"
    verdict queens n-2 0 '\n'
    verdict queens sample 2 "${one%\\n}$two" "a blank line must follow"
    verdict queens sample 2 "$one\n$two" "a blank line too many"
    verdict queens n-2 2 'none\n' "is not 2 of"
}
