package config

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"hearthbond/config/internal/tomlfile"
)

// codec reads and writes one type of value.
type codec[T any] struct {
	about Setting // its kind, and what is allowed
	read  func(tomlfile.Value) (T, error)
	write func(T) string
	// check, if set, warns of names that this game lacks, and returns what can be used.
	check func(T) (T, []string)
	// migrate, if set, reports a value that is no longer allowed, with its successor.
	migrate func(T) (T, bool)
}

func single(v tomlfile.Value) (string, error) {
	if v.Form >= tomlfile.Array {
		return "", errors.New("a list stands where one value belongs")
	}
	return strings.TrimSpace(v.Text), nil
}

// textual makes the codec of a value that is written as a string.
func textual[T any](kind Kind, allowed string, format func(T) string, parse func(string) (T, error)) codec[T] {
	return codec[T]{
		about: Setting{Kind: kind, Allowed: allowed},
		write: func(value T) string { return Quote(format(value)) },
		read: func(v tomlfile.Value) (value T, err error) {
			text, err := single(v)
			if err != nil {
				return value, err
			}
			return parse(text)
		},
	}
}

func onOff() codec[bool] {
	c := textual(Switch, "true or false", strconv.FormatBool, func(text string) (bool, error) {
		switch strings.ToLower(text) {
		case "true", "yes", "on", "1":
			return true, nil
		case "false", "no", "off", "0":
			return false, nil
		}
		return false, fmt.Errorf("%s is neither true nor false", quoted(text))
	})
	c.write = strconv.FormatBool
	return c
}

// oneOf is one of a few values, each of which has a name.
func oneOf[T any](values []T, nameOf func(T) string) codec[T] {
	names, spelt := make([]string, len(values)), make([]string, len(values))
	for i, value := range values {
		names[i], spelt[i] = nameOf(value), Quote(nameOf(value))
	}
	last := len(spelt) - 1
	c := textual(Choice, strings.Join(spelt[:last], ", ")+" or "+spelt[last], nameOf, func(text string) (value T, err error) {
		i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(text, name) })
		if i < 0 {
			return value, fmt.Errorf("%s is not one of the choices", quoted(text))
		}
		return values[i], nil
	})
	c.about.Choices = names
	return c
}

// autoSwitch also reads every spelling of a plain switch.
func autoSwitch() codec[AutoSwitch] {
	c := oneOf([]AutoSwitch{Automatic, On, Off}, func(a AutoSwitch) string { return string(a) })
	choice, plain := c.read, onOff().read
	c.read = func(v tomlfile.Value) (AutoSwitch, error) {
		switch on, err := plain(v); {
		case err != nil:
			return choice(v)
		case on:
			return On, nil
		}
		return Off, nil
	}
	return c
}

// either is a switch whose two states have names.
func either(off, on string) codec[bool] {
	names := map[bool]string{false: off, true: on}
	return oneOf([]bool{false, true}, func(b bool) string { return names[b] })
}

var decimal = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

func parseNumber(v tomlfile.Value) (float64, error) {
	text, err := single(v)
	if err != nil {
		return 0, err
	}
	if v.Form == tomlfile.Literal {
		if n, err := strconv.ParseInt(text, 0, 64); err == nil {
			return float64(n), nil
		}
		text = strings.ReplaceAll(text, "_", "")
	}
	switch {
	case strings.Contains(text, ","):
		return 0, fmt.Errorf("the comma in %s could mark a fraction or thousands, so write a fraction with a point and thousands with nothing", quoted(text))
	case !decimal.MatchString(text):
		return 0, fmt.Errorf("%s is not a number", quoted(text))
	}
	// What overflows comes back as an infinity, which is outside every range.
	n, _ := strconv.ParseFloat(text, 64)
	return n + 0, nil // the sum turns -0 into 0
}

func formatNumber(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func number(least, most, step float64) codec[float64] {
	allowed := fmt.Sprintf("a number from %s to %s", formatNumber(least), formatNumber(most))
	return codec[float64]{
		about: Setting{Kind: Number, Allowed: allowed, Min: least, Max: most, Step: step},
		write: formatNumber,
		read: func(v tomlfile.Value) (float64, error) {
			n, err := parseNumber(v)
			if err == nil && (n < least || n > most) {
				err = fmt.Errorf("%s is out of range", quoted(v.Text))
			}
			return n, err
		},
	}
}

func whole(least, most, step float64) codec[int] {
	c := number(least, most, step)
	c.about.Allowed = strings.Replace(c.about.Allowed, "number", "whole number", 1)
	return codec[int]{about: c.about, write: strconv.Itoa, read: func(v tomlfile.Value) (int, error) {
		n, err := c.read(v)
		if err == nil && n != math.Trunc(n) {
			err = fmt.Errorf("%s has a fraction", quoted(v.Text))
		}
		return int(n), err
	}}
}

// span is a length of time that is written as a number of units, and kept to the millisecond.
func span(unit time.Duration, least, most, step float64) codec[time.Duration] {
	c := number(least, most, step)
	return codec[time.Duration]{
		about: c.about,
		write: func(d time.Duration) string {
			return formatNumber(float64(d.Milliseconds()) / float64(unit.Milliseconds()))
		},
		read: func(v tomlfile.Value) (time.Duration, error) {
			n, err := c.read(v)
			return time.Duration(n * float64(unit)).Round(time.Millisecond), err
		},
	}
}

// line is free text. It needs its quotes, for without them a # in it would start a comment.
func line(longest int) codec[string] {
	return codec[string]{
		about: Setting{Kind: Text, Allowed: fmt.Sprintf("text of up to %d characters, in double quotes", longest)},
		write: Quote,
		read: func(v tomlfile.Value) (string, error) {
			_, err := single(v)
			switch {
			case err != nil:
			case v.Form == tomlfile.Bare && v.Text != "", v.Form == tomlfile.Literal && v.TouchesComment:
				err = errors.New("the quotes are missing")
			case utf8.RuneCountInString(v.Text) > longest:
				err = errors.New("the text is too long")
			case strings.ContainsFunc(v.Text, unicode.IsControl):
				err = errors.New(`the text holds a line break or another control character (a backslash is written \\)`)
			}
			return v.Text, err
		},
	}
}

// items reads an array, or one string with commas, and leaves out what is empty.
func items(v tomlfile.Value) ([]string, error) {
	if v.Form == tomlfile.Nested {
		return nil, errors.New("the list holds another list or a table")
	}
	var list []string
	for item := range strings.SplitSeq(v.Text+strings.Join(v.Items, ","), ",") {
		if item = strings.TrimSpace(item); item != "" {
			list = append(list, item)
		}
	}
	return list, nil
}

func formatList[T any](list []T) string {
	words := make([]string, len(list))
	for i, item := range list {
		words[i] = Quote(fmt.Sprint(item))
	}
	return "[" + strings.Join(words, ", ") + "]"
}

// listOf makes the codec of a list of up to longest items, in which repeats count once.
func listOf[T comparable](allowed string, longest int, parse func(string) (T, error)) codec[[]T] {
	return codec[[]T]{
		about: Setting{Kind: List, Allowed: allowed},
		write: formatList[T],
		read: func(v tomlfile.Value) ([]T, error) {
			words, err := items(v)
			if len(words) > longest {
				return nil, fmt.Errorf("the list has more than %d items", longest)
			}
			var list []T
			for _, word := range words {
				item, err := parse(word)
				if err != nil {
					return nil, err
				}
				if !slices.Contains(list, item) {
					list = append(list, item)
				}
			}
			return list, err
		},
	}
}
