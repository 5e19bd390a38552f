fn main() {
    groundcheck::assert_grounded!("answer", "context", min_score = 1.5);
    groundcheck::assert_preserved!("original", "rewrite", min_score = -0.1);
    groundcheck::assert_refuses!("answer", max_confidence = 30);
}
