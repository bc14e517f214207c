const n = Number(require("fs").readFileSync(0, "utf8"));

function place(above) {
    const row = above.length;
    if (row === n) console.log(above.map((c) => ".".repeat(c) + "Q".padEnd(n - c, ".") + "\n").join(""));
    for (let column = 0; column < n; column++)
        if (above.every((c, r) => c !== column && Math.abs(c - column) !== row - r)) place([...above, column]);
}

place([]);
