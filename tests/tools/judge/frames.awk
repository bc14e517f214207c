# Copies a crash's message, but leaves out the middle of each long run of stack frames, so
# that it does not push out the lines before it.

BEGIN {
    FIRST_SHOWN = 6
    LAST_SHOWN = 4
}

# Most languages indent a frame. The other patterns are Go's.
function is_frame(line) {
    return line ~ /^([ \t]|$)/ ||
           line ~ /^(goroutine [0-9]|created by )/ ||
           line ~ /^[a-z]+[.\/][^ ]*\(.*\)$/
}

function print_frames(    hidden, i) {
    hidden = frames - FIRST_SHOWN - LAST_SHOWN
    for (i = 1; i <= frames; i++) {
        if (i <= FIRST_SHOWN || i > frames - LAST_SHOWN)
            print frame[i]
        else if (i == FIRST_SHOWN + 1)
            print "    ... (" hidden " more lines)"
    }
    frames = 0
}

is_frame($0) {
    frame[++frames] = $0
    next
}

{
    print_frames()
    print
}

END {
    print_frames()
}
