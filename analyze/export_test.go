package analyze

// Forget lets a benchmark diagnose a case again.
func (c *Case) Forget() { c.report = nil }
