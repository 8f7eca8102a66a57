package main

import (
	"bytes"
	"slices"
)

type function struct {
	oldIndex  int
	signature int
	body      []byte
	opcodes   []byte
}

// sortFunctions puts functions that are alike side by side, since gzip looks
// back only 32 kB. Go itself knows a function by its place in the table of
// elements, which stays the same.
func (m *module) sortFunctions() {
	imports := m.read(m.section(importSection).body).number() // all are functions, and are numbered first
	functions := m.readFunctions(imports)
	slices.SortStableFunc(functions, func(a, b function) int { return bytes.Compare(a.opcodes, b.opcodes) })

	newIndex := map[int]int{}
	for i := range imports {
		newIndex[i] = i
	}
	for i, f := range functions {
		newIndex[f.oldIndex] = imports + i
	}

	signatures, code := appendNumber(nil, len(functions)), appendNumber(nil, len(functions))
	for _, f := range functions {
		signatures = appendNumber(signatures, f.signature)
		code = appendVector(code, m.renumberCalls(f.body, newIndex))
	}
	m.section(functionSection).body, m.section(codeSection).body = signatures, code
	m.renumberExports(newIndex)
	m.renumberElements(newIndex)
}

func (m *module) readFunctions(firstIndex int) (functions []function) {
	signatures, code := m.read(m.section(functionSection).body), m.read(m.section(codeSection).body)
	signatures.number() // how many, as below
	for i := range code.number() {
		f := function{oldIndex: firstIndex + i, signature: signatures.number(), body: code.vector()}
		in := m.read(f.body)
		in.locals()
		for in.more() {
			f.opcodes = append(f.opcodes, in.instruction()[0])
		}
		functions = append(functions, f)
	}
	return functions
}

func (m *module) renumberCalls(body []byte, newIndex map[int]int) []byte {
	in := m.read(body)
	out := slices.Clone(in.locals())
	for in.more() {
		instruction := in.instruction()
		if instruction[0] == opCall {
			callee := m.read(instruction[1:]).number()
			instruction = appendNumber([]byte{opCall}, newIndex[callee])
		}
		out = append(out, instruction...)
	}
	return out
}

func (m *module) renumberExports(newIndex map[int]int) {
	const functionKind = 0
	section := m.section(exportSection)
	in := m.read(section.body)
	out := appendNumber(nil, in.number())
	for in.more() {
		name, kind, index := in.vector(), in.number(), in.number()
		if kind == functionKind {
			index = newIndex[index]
		}
		out = appendVector(out, name)
		out = appendNumber(out, kind)
		out = appendNumber(out, index)
	}
	section.body = out
}

func (m *module) renumberElements(newIndex map[int]int) {
	section := m.section(elementSection)
	in := m.read(section.body)
	in.expect("\x01") // one segment
	in.segmentStart()
	in.number() // how many elements
	out := slices.Clone(in.since(section.body))
	for in.more() {
		out = appendNumber(out, newIndex[in.number()])
	}
	section.body = out
}
