package health

// Noise says that a line explains nothing: healthy clusters log it too, or it is part of a stack trace or a usage text.
func (r *Rules) Noise(line string) bool { return r.routine.In(line) || r.filler.In(line) }

// Retried says that every controller logs the error whenever an API server restarts.
func (r *Rules) Retried(line string) bool { return r.retried.In(line) }

// Passing says that an error counts only while it goes on.
func (r *Rules) Passing(line string) bool { return r.passing.In(line) || r.Retried(line) }

// Epilogue says that a line only tells that its program has ended.
func (r *Rules) Epilogue(line string) bool { return r.epilogue.In(line) }

// Vague says that a line leaves the reason for a failure to an earlier one.
func (r *Rules) Vague(line string) bool { return r.vague.In(line) }

// Root says that a line gives the cause of the errors around it.
func (r *Rules) Root(line string) bool { return r.rooted.In(line) }
