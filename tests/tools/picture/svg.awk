# SVG elements, one a line. They are gathered in `body`, since the page's height, which
# comes first, is known only at the end. All numbers are printed whole, so that every awk
# gives the same file.

BEGIN {
    INK = "#24324d"
    PALE = "#d3d7de"
    SUCCESS = "#008a5e"

    LETTER_WIDTH = 7 # about, in pixels
    LABEL_LETTER_WIDTH = 6.7
    LINE_HEIGHT = 20

    style("text", "font:14px sans-serif;fill:#1b1f27")
    style(".title", "font-weight:bold")
    style(".small", "font-size:11px;fill:#505a6b")
    style(".label", "font:bold 11px monospace;fill:#505a6b")
    style(".label", "stroke:#fff;stroke-width:4;paint-order:stroke")
    style(".visited", "stroke:" INK)
    style(".unvisited", "stroke:" PALE)
}

function style(selector, properties) {
    styles = styles selector "{" properties "}\n"
}

function element(markup) {
    body[++elements] = markup
}

function escaped(words) {
    gsub(/&/, "\\&amp;", words)
    gsub(/</, "\\&lt;", words)
    gsub(/>/, "\\&gt;", words)
    gsub(/[\001-\037]/, "?", words)
    return words
}

function class_attribute(class) {
    return class == "" ? "" : " class=\"" class "\""
}

function text(left, base, class, words) {
    element(sprintf("<text x=\"%d\" y=\"%d\"%s>", left, base, class_attribute(class)) \
            escaped(words) "</text>")
}

function point(left, down) {
    return sprintf("%d %d", left, down)
}

function path(class, commands) {
    element("<path" class_attribute(class) " d=\"" commands "\"/>")
}

function rectangle(left, down, wide, tall, class) {
    element(sprintf("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"%s/>",
                    left, down, wide, tall, class_attribute(class)))
}

function circle(left, down, radius, class) {
    element(sprintf("<circle cx=\"%d\" cy=\"%d\" r=\"%d\"%s/>",
                    left, down, radius, class_attribute(class)))
}

function print_svg(wide, tall,    i) {
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\"", wide, tall
    printf " viewBox=\"0 0 %d %d\" fill=\"none\">\n", wide, tall
    printf "<style>\n%s</style>\n", styles
    print "<rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"#fff\"/>" # for a dark page too
    for (i = 1; i <= elements; i++)
        print body[i]
    print "</svg>"
}
