fn place(n: usize, above: &[usize]) {
    let row = above.len();
    if row == n {
        for &c in above {
            println!("{}Q{}", ".".repeat(c), ".".repeat(n - c - 1));
        }
        println!();
    }
    for column in 0..n {
        if (0..row).all(|r| ![0, row - r].contains(&column.abs_diff(above[r]))) {
            place(n, &[above, &[column]].concat());
        }
    }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    place(line.trim().parse().unwrap(), &[]);
}
