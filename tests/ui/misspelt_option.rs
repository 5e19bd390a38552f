fn main() {
    groundcheck::assert_grounded!("answer", "context", min_scroe = 0.8);
    groundcheck::assert_refuses!("answer", min_score = 0.8);
}
