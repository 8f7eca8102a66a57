package main

// joinData puts all the data in one segment. The linker leaves out runs of zeros
// by cutting it into up to 100,000 segments. But zeros cost gzip almost nothing,
// and every segment has a different address.
func (m *module) joinData() {
	section := m.section(dataSection)
	in := m.read(section.body)
	var memory []byte
	for range in.number() {
		address := in.segmentStart()
		data := in.vector()
		missing := max(address+len(data)-len(memory), 0)
		memory = append(memory, make([]byte, missing)...)
		copy(memory[address:], data)
	}
	const oneSegmentAtZero = "\x01\x00\x41\x00\x0b"
	section.body = appendVector([]byte(oneSegmentAtZero), memory)
}
