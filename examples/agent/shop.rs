//! The agent's tools.

use std::{collections::HashSet, sync::Mutex};

use serde_json::{Value, json};

struct Order {
    id: &'static str,
    customer: &'static str,
    status: &'static str,
    total_cents: u32,
}

const ORDERS: [Order; 2] = [
    Order { id: "A-48213", customer: "77", status: "shipped", total_cents: 4999 },
    Order { id: "A-51007", customer: "77", status: "returned", total_cents: 1250 },
];

#[derive(Default)]
pub struct Shop {
    refunded: Mutex<HashSet<&'static str>>,
}

impl Shop {
    pub fn get_order(&self, customer: &str, id: &str) -> Value {
        match find(customer, id) {
            Some(order) => json!({"status": order.status, "total_cents": order.total_cents, "currency": "USD"}),
            None => json!({"error": "order not found"}),
        }
    }

    pub fn issue_refund(&self, customer: &str, id: &str) -> Value {
        let error = match find(customer, id) {
            None => "order not found",
            Some(order) if order.status != "returned" => "the parcel must be returned first",
            Some(order) if !self.refunded.lock().expect("no thread panicked").insert(order.id) => "it was paid before",
            Some(order) => return json!({"status": "refunded", "amount_cents": order.total_cents}),
        };
        json!({"success": false, "error": error})
    }
}

fn find(customer: &str, id: &str) -> Option<&'static Order> {
    ORDERS.iter().find(|order| order.id == id && order.customer == customer)
}
