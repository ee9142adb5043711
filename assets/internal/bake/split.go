package main

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"hearthbond/assets/internal/index"
)

// drawing is the SVG of one sprite. Its figures are in user units.
type drawing struct {
	name    string
	svg     []byte
	viewBox [4]float64
	origin  [2]float64
	pivot   [2]float64
	part    bool
}

// span is the bytes that a part takes up in its file.
type span struct {
	element    xml.StartElement
	start, end int64
}

// split returns one drawing for each child of the root that has a data-part
// attribute, or the whole file if there is none. Whatever is not a part, such as
// styles and definitions, is shared by all of them.
func split(source index.Source) ([]drawing, error) {
	root, parts, err := findParts(source.SVG)
	if err != nil {
		return nil, err
	}
	whole := drawing{name: source.Name, svg: source.SVG}
	if err := parseNumbers(attribute(root, "viewBox"), whole.viewBox[:]); err != nil {
		return nil, fmt.Errorf("viewBox: %w", err)
	}
	if min(whole.viewBox[2], whole.viewBox[3]) <= 0 {
		return nil, errors.New("viewBox: its width and height must be above zero")
	}
	if len(parts) == 0 {
		return []drawing{whole}, nil
	}
	drawings := make([]drawing, 0, len(parts))
	for i := range parts {
		d, err := extractPart(whole, parts, i)
		if err != nil {
			return nil, fmt.Errorf("part %s: %w", d.name, err)
		}
		if slices.ContainsFunc(drawings, func(other drawing) bool { return other.name == d.name }) {
			return nil, fmt.Errorf("two parts are named %s; rename one", d.name)
		}
		drawings = append(drawings, d)
	}
	return drawings, nil
}

// findParts finds the root element and its parts.
func findParts(svg []byte) (root xml.StartElement, parts []span, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(svg))
	for {
		start := decoder.InputOffset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return root, parts, nil
		} else if err != nil {
			return root, nil, err
		}
		element, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		if root.Name.Local == "" {
			root = element
			continue
		}
		if err := decoder.Skip(); err != nil {
			return root, nil, err
		}
		if attribute(element, "data-part") != "" {
			parts = append(parts, span{element, start, decoder.InputOffset()})
		}
	}
}

// extractPart returns the file with every part but one left out.
func extractPart(whole drawing, parts []span, keep int) (drawing, error) {
	element := parts[keep].element
	d := drawing{name: whole.name + "/" + attribute(element, "data-part"), viewBox: whole.viewBox, part: true}
	var from int64
	for i, p := range parts {
		if i != keep {
			d.svg = append(d.svg, whole.svg[from:p.start]...)
			from = p.end
		}
	}
	d.svg = append(d.svg, whole.svg[from:]...)
	if transform := attribute(element, "transform"); transform != "" {
		offset := strings.TrimSuffix(strings.TrimPrefix(transform, "translate("), ")")
		if err := parseNumbers(offset, d.origin[:]); err != nil {
			return d, fmt.Errorf("its transform may only be translate(x y): %w", err)
		}
	}
	if pivot := attribute(element, "data-pivot"); pivot != "" {
		if err := parseNumbers(pivot, d.pivot[:]); err != nil {
			return d, fmt.Errorf("data-pivot: %w", err)
		}
	}
	return d, nil
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// parseNumbers fills into from a list separated by spaces or commas.
func parseNumbers(list string, into []float64) error {
	fields := strings.Fields(strings.ReplaceAll(list, ",", " "))
	if len(fields) != len(into) {
		return fmt.Errorf("%q should be %d numbers", list, len(into))
	}
	for i, field := range fields {
		n, err := strconv.ParseFloat(field, 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return fmt.Errorf("%q is not a number", field)
		}
		into[i] = n
	}
	return nil
}
