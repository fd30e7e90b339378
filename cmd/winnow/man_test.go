package main

import (
	"bytes"
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"
)

// The man pages are written by a test, which keeps cobra/doc and its Markdown parser out of the program.
var manFolder = flag.String("man-folder", "", "keep the man pages in this folder")

func TestManPagesHoldTheHelpWordForWord(t *testing.T) {
	folder := cmp.Or(*manFolder, t.TempDir())
	root := newRoot()
	root.DisableAutoGenTag = true
	eachCommand(root, helpToMarkdown)
	// cobra/doc runs an option and its text together; .TP indents the text below it.
	option := regexp.MustCompile(`(?m)^(?:\.PP\n)?(\\fB-.*)\n\t`)
	eachListedCommand(root, func(command *cobra.Command) {
		var page bytes.Buffer
		if err := doc.GenMan(command, &doc.GenManHeader{Source: "winnow", Manual: "winnow manual"}, &page); err != nil {
			t.Fatal(err)
		}
		text := option.ReplaceAll(page.Bytes(), []byte(".TP\n$1\n\\&"))
		if err := os.WriteFile(filepath.Join(folder, manPageName(command)), text, 0o644); err != nil {
			t.Fatal(err)
		}
	})

	unroff := strings.NewReplacer(`\fB`, "", `\fP`, "", `\&`, "", `\-`, "-", `\\`, `\`)
	eachListedCommand(newRoot(), func(command *cobra.Command) {
		name := manPageName(command)
		page, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		text := unroff.Replace(string(page))
		help := []string{command.Use, command.Short, command.Long, command.Example}
		command.LocalFlags().VisitAll(func(f *pflag.Flag) {
			if f.Hidden {
				return
			}
			_, usage := pflag.UnquoteUsage(f)
			help = append(help, "--"+f.Name, usage)
		})
		for word := range strings.FieldsSeq(strings.Join(help, " ")) {
			if !strings.Contains(text, word) {
				t.Errorf("%s lacks %q", name, word)
			}
		}
	})
}

func eachListedCommand(root *cobra.Command, visit func(*cobra.Command)) {
	eachCommand(root, func(command *cobra.Command) {
		if command.IsAvailableCommand() {
			visit(command)
		}
	})
}

func manPageName(command *cobra.Command) string {
	return strings.ReplaceAll(command.CommandPath(), " ", "-") + ".1"
}

// helpToMarkdown escapes the help, which cobra/doc takes for Markdown. An indented paragraph keeps its layout.
func helpToMarkdown(command *cobra.Command) {
	markup := regexp.MustCompile("[\\\\`*_<>\\[\\]]")
	escape := func(text string) string { return markup.ReplaceAllString(text, `\$0`) }
	paragraphs := strings.Split(command.Long, "\n\n")
	for i, paragraph := range paragraphs {
		if strings.Contains("\n"+paragraph, "\n  ") {
			paragraphs[i] = "```\n" + paragraph + "\n```"
		} else {
			paragraphs[i] = escape(paragraph)
		}
	}
	command.Long = strings.Join(paragraphs, "\n\n")
	command.Use, command.Short = escape(command.Use), escape(command.Short)
	command.LocalNonPersistentFlags().VisitAll(func(f *pflag.Flag) {
		_, usage := pflag.UnquoteUsage(f)
		f.Usage = escape(usage)
	})
}
