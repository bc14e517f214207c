# shellcheck shell=bash disable=SC2034
exercise_1() { :; }

exercise_2() {
    idea="dominance" seconds=10
    own_case exercise/best-falls-behind
    own_case exercise/many-states-a
    own_case exercise/many-states-b
    unseen="The judge sees only answers. Merging alone can pass too, with a well-chosen order of
the blanks, and so can a very wide beam that is never proved."
}

exercise_3() {
    idea="prices, a beam, its proof and doubt" seconds=20
    chosen_for="a search that does not take the ceiling for the answer"
    own_case exercise/ceiling-too-high
    chosen_for="doubt, which breaks the ties in a beam"
    own_case exercise/first-beam-misses
    own_case exercise/wide-beam-misses
    own_case exercise/tied-hopes-a
    own_case exercise/tied-hopes-b
    chosen_for="a beam with doubt that is widened until it is proved"
    own_case exercise/shares-mislead
    own_case exercise/wide-in-every-order
    unseen="The judge sees only answers, not proofs. A very wide beam that is never proved
can pass too, and so can a long random search."
}
