package main

import (
	"fmt"
	"strings"
)

func place(n, columns, falling, rising int, rows string) {
	if columns == 1<<n-1 {
		fmt.Println(rows)
	}
	for c := 0; c < n; c++ {
		if queen := 1 << c; queen&(columns|falling|rising) == 0 {
			row := strings.Repeat(".", c) + "Q" + strings.Repeat(".", n-c-1) + "\n"
			place(n, columns|queen, (falling|queen)<<1, (rising|queen)>>1, rows+row)
		}
	}
}

func main() {
	var n int
	fmt.Scan(&n)
	place(n, 0, 0, 0, "")
}
