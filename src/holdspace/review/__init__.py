"""Human review: the queue, the outbox, the audit trail and the console."""
