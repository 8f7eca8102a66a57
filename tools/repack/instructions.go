package main

import "fmt"

const opCall = 0x10

// locals reads the declarations that a function's body starts with.
func (r *reader) locals() []byte {
	start := r.rest
	r.skipNumbers(2 * r.number()) // a count and a type each
	return r.since(start)
}

// instruction reads an opcode and its arguments. It knows those that Go's
// compiler uses, and any other is an error.
func (r *reader) instruction() []byte {
	start := r.rest
	switch op := r.next(1)[0]; {
	case op <= 0x01, op == 0x05, op == 0x0b, op == 0x0f, op == 0x1a, op == 0x1b: // unreachable, nop, else, end, return, drop, select
	case op >= 0x45 && op <= 0xc4: // arithmetic
	case op <= 0x04, op == 0x0c, op == 0x0d, op == opCall: // block, loop, if, br, br_if
		r.skipNumbers(1)
	case op >= 0x20 && op <= 0x24, op >= 0x3f && op <= 0x42: // variables, the size of memory, whole constants
		r.skipNumbers(1)
	case op == 0x11, op >= 0x28 && op <= 0x3e: // call_indirect, loads and stores
		r.skipNumbers(2)
	case op == 0x0e: // br_table
		r.skipNumbers(r.number() + 1)
	case op == 0x43: // f32.const
		r.next(4)
	case op == 0x44: // f64.const
		r.next(8)
	case op == 0xfc:
		r.extendedInstruction()
	default:
		r.module.err = fmt.Errorf("the opcode %#x is unknown", op)
	}
	return r.since(start)
}

func (r *reader) extendedInstruction() {
	switch op := r.number(); {
	case op <= 7: // from floats to whole numbers
	case op == 10: // memory.copy
		r.skipNumbers(2)
	case op == 11: // memory.fill
		r.skipNumbers(1)
	default:
		r.module.err = fmt.Errorf("the opcode 0xfc %d is unknown", op)
	}
}

// skipNumbers passes numbers of any size and sign.
func (r *reader) skipNumbers(count int) {
	for count > 0 && r.more() {
		isLastByte := r.next(1)[0] < 0x80
		if isLastByte {
			count--
		}
	}
}
