package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"starpost/cmd/internal/host"
	"starpost/orders/typed"
	"starpost/reports"
)

type reportOptions struct {
	all         bool
	turn        int
	format, out string
}

func reportCommand() *cobra.Command {
	var o reportOptions
	cmd := withJSON(&cobra.Command{
		Use: "report GAME EMPIRE|--all", Short: "Print or save an empire's report", Args: cobra.RangeArgs(1, 2),
		Example: "starpost report andromeda Terrans\nstarpost report andromeda Terrans --turn 3 --format pdf --out turn3.pdf\n" +
			"starpost report andromeda --all --format text,pdf --out reports",
		RunE: hosted(func(cmd *cobra.Command, h *host.Host, args []string) error {
			formats, err := o.check(cmd, args)
			if err != nil {
				return misuse{err}
			}
			if o.all {
				return o.saveAll(cmd, h, args[0], formats)
			}
			r, err := h.Report(args[0], args[1], o.turn)
			if err != nil {
				return err
			}
			return o.write(cmd, r, formats[0])
		}),
	})
	cmd.Flags().BoolVar(&o.all, "all", false, "one file for every empire, in the folder that --out names")
	cmd.Flags().IntVar(&o.turn, "turn", 0, "an earlier turn (default the open one)")
	cmd.Flags().StringVar(&o.format, "format", "text", "text, pdf, json, html, png, svg, or orders for the orders template; with --all, several with commas between")
	cmd.Flags().StringVar(&o.out, "out", "", "the file or folder to write to (default standard output)")
	return cmd
}

func (o *reportOptions) check(cmd *cobra.Command, args []string) (formats []reports.Format, err error) {
	if wantsJSON(cmd) {
		if cmd.Flags().Changed("format") && !typed.Same(o.format, "json") {
			return nil, errors.New("give --json or --format, not both")
		}
		o.format = "json"
	}
	switch {
	case o.all == (len(args) == 2):
		return nil, errors.New("name one empire, or give --all")
	case o.all && (o.out == "" || o.out == "-"):
		return nil, errors.New("--all needs a folder, given by --out")
	case !o.all && strings.Contains(o.format, ","):
		return nil, errors.New("several formats need --all; for one empire, give one at a time")
	case o.turn < 1 && cmd.Flags().Changed("turn"):
		return nil, errors.New("turns are numbered from 1")
	}
	for name := range strings.SplitSeq(o.format, ",") {
		f, err := host.Format(strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		formats = append(formats, f)
	}
	return formats, nil
}

func (o *reportOptions) write(cmd *cobra.Command, r *host.Issued, f reports.Format) error {
	data, err := r.Render(f)
	if err != nil {
		return err
	}
	if o.out == "" || o.out == "-" {
		if (f.Name == "pdf" || f.Name == "png") && term.IsTerminal(int(os.Stdout.Fd())) {
			return misuse{fmt.Errorf("a %s cannot be shown here: give --out report.%s", f.Name, f.Extension)}
		}
		_, err = cmd.OutOrStdout().Write(data)
		return err
	}
	file := o.out
	if info, err := os.Stat(file); err == nil && info.IsDir() || os.IsPathSeparator(file[len(file)-1]) {
		file = filepath.Join(file, fileNames(r)[r.Self.ID-1]+"."+f.Extension)
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o600)
}

func (o *reportOptions) saveAll(cmd *cobra.Command, h *host.Host, game string, formats []reports.Format) error {
	var once sync.Once
	var names []string
	var made error
	written := sync.Pool{New: func() any { return new([]byte) }}
	err := h.EachReport(game, o.turn, func(r *host.Issued) (err error) {
		once.Do(func() { names, made = fileNames(r), os.MkdirAll(o.out, 0o700) })
		if made != nil {
			return nil
		}
		data := written.Get().(*[]byte)
		defer written.Put(data)
		for _, f := range formats {
			var fault error
			if *data, fault = r.RenderOver(*data, f); fault == nil {
				fault = os.WriteFile(filepath.Join(o.out, names[r.Self.ID-1]+"."+f.Extension), *data, 0o600)
			}
			err = errors.Join(err, fault)
		}
		return err
	})
	if err = cmp.Or(made, err); err == nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %d reports to %s.\n", len(names), o.out)
	}
	return err
}

func unsafeInName(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '_' }

// fileNames gives each empire a name that is safe and distinct on every file system.
func fileNames(r *host.Issued) []string {
	names, taken := make([]string, len(r.Powers)), map[string]bool{}
	for i, power := range r.Powers {
		name := cmp.Or(strings.Join(strings.FieldsFunc(power.Name, unsafeInName), "-"), "empire")
		for taken[typed.Fold(name)] || isDevice(name) {
			name += fmt.Sprint("-", power.ID)
		}
		names[i], taken[typed.Fold(name)] = name, true
	}
	return names
}

// isDevice reports whether Windows takes a file name for a device.
func isDevice(name string) bool {
	return len(name) <= 4 && slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(strings.ToLower(name), "0123456789"))
}
