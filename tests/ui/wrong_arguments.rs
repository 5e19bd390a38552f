fn main() {
    groundcheck::assert_grounded!("answer");
    groundcheck::assert_grounded!("answer", query = "query");
    groundcheck::assert_grounded!("answer", "context", 0.8);
    groundcheck::assert_grounded!("answer", "context", min_score = 0.8, min_score = 0.9);
    groundcheck::assert_grounded!("answer", "context", "message", min_score = 0.9);
}
