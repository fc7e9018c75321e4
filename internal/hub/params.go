package hub

import (
	"fmt"
	"strconv"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/bot"
)

const maxLines = 32

// Params are the settings that a client can change.
type Params struct {
	Variant     draughts.Variant
	Bot         bot.Settings
	WeightsFile string // where Bot.Weights came from

	lines  int
	ponder bool // only tells a client that it may ask
}

type intParam struct {
	name    string
	value   *int
	highest int
}

func (p *Params) ints() []intParam {
	return []intParam{
		{"level", (*int)(&p.Bot.Level), int(engine.MaxLevel)},
		{"threads", &p.Bot.Threads, engine.MaxThreads},
		{"hash", &p.Bot.HashMB, engine.MaxHashMB},
		{"lines", &p.lines, maxLines},
	}
}

// declarations returns the param lines.
func (p *Params) declarations() []string {
	declare := func(name string, value any, kind string) string {
		return "param" + arg("name", name) + arg("value", value) + arg("type", kind)
	}
	lines := []string{declare("variant", variantNames[p.Variant], "enum") + arg("values", "normal russian english international american")}
	for _, param := range p.ints() {
		lines = append(lines, declare(param.name, *param.value, "int")+arg("min", 1)+arg("max", param.highest))
	}
	return append(lines, declare("book", p.Bot.Book, "bool"), declare("ponder", p.ponder, "bool"), declare("weights", p.WeightsFile, "string"))
}

// set changes nothing if the value is bad, and ignores a name that it does not know.
func (p *Params) set(name, value string) error {
	switch name {
	case "variant":
		v, err := parseVariant(value)
		if err != nil {
			return err
		}
		p.Variant = v
	case "book":
		return setBool(&p.Bot.Book, name, value)
	case "ponder":
		return setBool(&p.ponder, name, value)
	case "weights":
		weights, err := bot.LoadWeights(value)
		if err != nil {
			return err
		}
		p.Bot.Weights, p.WeightsFile = weights, value
	}
	for _, param := range p.ints() {
		if param.name == name {
			number, err := strconv.Atoi(value)
			if err != nil || number < 1 || number > param.highest {
				return fmt.Errorf("%s must be from 1 to %d, not %.40q", name, param.highest, value)
			}
			*param.value = number
		}
	}
	return nil
}

func setBool(param *bool, name, value string) error {
	on, err := strconv.ParseBool(value)
	if err != nil {
		return fmt.Errorf("%s must be true or false, not %.40q", name, value)
	}
	*param = on
	return nil
}
