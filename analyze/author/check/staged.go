package check

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
)

// StagedDeletions asks git for the files that the next commit removes or moves away. pre-commit passes none of them to a hook.
func StagedDeletions(ctx context.Context) ([]string, error) {
	out, err := exec.CommandContext(ctx, "git", "diff", "--cached", "--name-only", "--relative", "--no-renames", "--diff-filter=D", "-z").Output()
	if err != nil {
		return nil, fmt.Errorf("--staged-deletions needs git and a repository: %w", err)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == 0 }), nil
}
