package main

import "fmt"

type completionCmd struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

// Each script has the shell run kingme with the line so far in COMP_LINE.
var completionScripts = map[string]string{
	"bash": "complete -o default -C kingme kingme",
	"zsh":  "autoload -U +X bashcompinit && bashcompinit\ncomplete -o default -C kingme kingme",
	"fish": `complete -c kingme -a '(env COMP_LINE=(commandline -cp) kingme)'`,
}

func (c *completionCmd) Run(out *console) error {
	_, err := fmt.Fprintln(out.stdout, completionScripts[c.Shell])
	return err
}
