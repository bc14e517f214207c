# Reads what javap prints. For each class with a main, prints two ranks and its name, so
# that the one which the author most likely meant sorts first.

# A class starts with a line like "public class shapes.Square<T> extends Shape {".
function class_on_this_line(    i, name) {
    for (i = 1; i < NF; i++)
        if ($i == "class" || $i == "interface")
            name = $(i + 1)
    sub(/<.*/, "", name)
    return name
}

function rank_of_class(name, is_public) {
    sub(/.*\./, "", name) # its package
    if (is_public && name !~ /\$/) # a nested class has a $
        return 1
    if (name == ENVIRON["FILE_NAME"])
        return 2
    return name == "Main" ? 3 : 4
}

/[{]$/ {
    class = class_on_this_line()
    class_rank = rank_of_class(class, $1 == "public")
}

# Every Java starts a public static main that takes strings. Only new ones start the others.
/ void main\((java.lang.String(\[\]|\.\.\.))?\)/ {
    main_rank = $0 ~ /public static .*String/ ? 1 : 2
    print main_rank, class_rank, class
}
