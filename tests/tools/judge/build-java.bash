# shellcheck shell=bash
# Java, for build.bash.

JAVA_OWN_MEGABYTES=40 # what its process needs besides the heap
JAVA_FIRST_HEAP=32    # megabytes

# The heap starts small and ends below the memory limit, so that garbage is collected and
# does not count.
build_java() {
    local main=Harness heap=$((memory_limit - JAVA_OWN_MEGABYTES))
    compile_java || { cat "$work/attempt.log" && return 1; }
    [ -n "$harness" ] || main=$(main_class)
    [ -n "$main" ] || { echo "$file: error: no class has a main" && return 1; }
    ((heap > JAVA_FIRST_HEAP)) || heap=$JAVA_FIRST_HEAP
    command=("${IN_UTF8[@]}" java -XX:+UseSerialGC -XX:-UsePerfData "-Xss${vm_stack}k")
    command+=("-Xms${JAVA_FIRST_HEAP}m" "-Xmn$((JAVA_FIRST_HEAP / 2))m" "-Xmx${heap}m")
    command+=(${ONLINE_JUDGE:+-DONLINE_JUDGE=true} -cp "$work/classes" "$main")
}

# Java wants the file named after its public class, which javac knows best.
compile_java() {
    local name
    javac_as Main && return
    name=$(sed -n 's/.*should be declared in a file named \(.*\)\.java$/\1/p' "$work/attempt.log" |
        head -n 1)
    [ -n "$name" ] && javac_as "$name"
}

javac_as() {
    mkdir -p "$work/classes" "$work/java"
    mv "$file" "$work/java/$1.java"
    file=$work/java/$1.java
    "${IN_UTF8[@]}" javac -J-Duser.language=en -encoding UTF-8 -d "$work/classes" \
        "$file" ${harness:+"$harness"} >"$work/attempt.log" 2>&1
}

main_class() {
    find "$work/classes" -name '*.class' -exec "${IN_UTF8[@]}" javap {} + |
        FILE_NAME=$(basename -- "${source%.*}") awk -f tests/tools/judge/java-mains.awk |
        sort | sed 's/.* //; q'
}
