//! What `groundcheck calibrate` prints.

use super::{
    page::{Page, Role},
    table::{row, table},
};
use crate::calibration::{Calibration, Confusion, Labelled};

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

fn rates(table: Confusion) -> String {
    let [balanced, caught, false_alarms] =
        [table.balanced_accuracy(), table.caught(), table.false_alarms()].map(percent);
    format!("balanced accuracy {balanced}, {caught} caught, {false_alarms} false alarms")
}

pub(crate) fn calibration(page: &mut Page, calibration: &Calibration) {
    let Calibration { check, current, interval: [low, high], auc, .. } = calibration;
    page.paragraph("", "", &[(Role::Strong, format!("{check}: {}", rates(*current)))]);
    page.paragraph(
        "  ",
        "  ",
        &[(Role::Plain, format!("95% interval {} to {}; AUC {auc:.3}", percent(*low), percent(*high)))],
    );
    page.line(&[]);
    let confusion = [
        row!["", "check passed", "check flagged"],
        row!["labelled true", current.good_passed, current.good_flagged],
        row!["labelled false", current.bad_passed, current.bad_flagged],
    ];
    table(page, &confusion);
    page.line(&[]);
    if !calibration.sweep.is_empty() {
        let steps = calibration.sweep.iter().map(|step| {
            let table = step.confusion;
            row![
                format!("{:.2}", step.min_score),
                percent(table.caught()),
                percent(table.false_alarms()),
                percent(table.balanced_accuracy())
            ]
        });
        table(
            page,
            &[row!["min_score", "caught", "false alarms", "balanced"]].into_iter().chain(steps).collect::<Vec<_>>(),
        );
        page.line(&[]);
    }
    mistakes(page, "worst misses", &calibration.misses);
    mistakes(page, "worst false alarms", &calibration.false_alarms);
    let advice = match &calibration.recommendation {
        Some(best) => [
            (Role::Good, format!("use min_score: {:.2}", best.min_score)),
            (Role::Plain, format!(" (cross-validated: {})", rates(best.cross_validated))),
        ],
        None => [(Role::Plain, format!("`{check}` has no min_score")), (Role::Plain, " to tune".to_owned())],
    };
    page.paragraph("  ", "  ", &advice);
    page.line(&[]);
}

fn mistakes(page: &mut Page, title: &str, cases: &[Labelled]) {
    if cases.is_empty() {
        return;
    }
    page.line(&[(Role::Strong, &format!("  {title}:"))]);
    for case in cases {
        page.line(&[(Role::Plain, &format!("    {:.2}  {} (line {})", case.score, case.id, case.line))]);
        page.paragraph("          ", "          ", &[(Role::Plain, &case.message)]);
    }
    page.line(&[]);
}
