package paint

import _ "embed" // for the fonts

// These are the Go fonts from golang.org/x/image/font/gofont/ttfs, with every
// glyph but without hinting. Our rasteriser never reads it, and it is half of
// their size. Each was made with fontTools:
//
//	pyftsubset Go-Mono.ttf --no-hinting --glyphs='*' --unicodes='*' --name-IDs='*' --notdef-outline
var (
	//go:embed fonts/Go-Regular.ttf
	regularTTF []byte
	//go:embed fonts/Go-Bold.ttf
	boldTTF []byte
	//go:embed fonts/Go-Mono.ttf
	monoTTF []byte
)
