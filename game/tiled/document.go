package tiled

// The types here mirror the files, in both formats at once, so that all that
// follows decoding is written once.

// scalar is a string, number or boolean as its text; empty if it is absent.
// Figures stay text until they are needed, so that one which nobody uses
// cannot spoil the map.
type scalar string

// marker is an empty element in XML and a boolean in JSON.
type marker bool

// payload is tile data: CSV or base64.
type payload []byte

// document is a whole file: a map, a tileset or a template.
type document struct {
	Kind scalar `xml:"-" json:"type"`
	Line int    `xml:"@line,attr" json:"-"`
	tileset

	Orientation scalar         `xml:"orientation,attr"`
	Width       scalar         `xml:"width,attr"`
	Height      scalar         `xml:"height,attr"`
	Infinite    scalar         `xml:"infinite,attr"`
	Properties  []propertyNode `xml:"properties>property"`
	Tilesets    tilesets       `xml:"tileset"`
	Layers      []layerNode    `xml:",any"`

	Object      *objectNode `xml:"object"`
	JSONTileset *tileset    `xml:"-" json:"tileset"`
}

type tilesets []tileset

// tileset is a tileset, or with a Source a reference to one.
type tileset struct {
	FirstGID        scalar     `xml:"firstgid,attr"`
	Source          scalar     `xml:"source,attr"`
	TileWidth       scalar     `xml:"tilewidth,attr"`
	TileHeight      scalar     `xml:"tileheight,attr"`
	ObjectAlignment scalar     `xml:"objectalignment,attr"`
	Tiles           []tileNode `xml:"tile"`
}

// tagged is what an object has and may inherit from its tile.
type tagged struct {
	ID         scalar         `xml:"id,attr"`
	Class      scalar         `xml:"class,attr"` // what Tiled 1.9 alone calls Type
	Type       scalar         `xml:"type,attr"`
	Properties []propertyNode `xml:"properties>property"`
}

type tileNode struct{ tagged }

type propertyNode struct {
	Name  scalar `xml:"name,attr"`
	Type  scalar `xml:"type,attr"`
	Value scalar `xml:"value,attr"`
	Lines scalar `xml:",chardata" json:"-"`
}

// area is a position and a size: in pixels for an object, otherwise in tiles.
type area struct {
	X      scalar `xml:"x,attr"`
	Y      scalar `xml:"y,attr"`
	Width  scalar `xml:"width,attr"`
	Height scalar `xml:"height,attr"`
}

// layerNode is a layer of any kind, or a group.
type layerNode struct {
	Kind scalar `xml:"@element,attr" json:"type"`
	Line int    `xml:"@line,attr" json:"-"`
	area
	Name    scalar       `xml:"name,attr"`
	Class   scalar       `xml:"class,attr"`
	OffsetX scalar       `xml:"offsetx,attr"`
	OffsetY scalar       `xml:"offsety,attr"`
	Objects []objectNode `xml:"object"`
	Layers  []layerNode  `xml:",any"`

	dataNode `xml:"-"`
	XMLData  *dataNode `xml:"data" json:"-"`
}

type dataNode struct {
	Encoding    scalar      `xml:"encoding,attr"`
	Compression scalar      `xml:"compression,attr"`
	Chunks      []chunkNode `xml:"chunk"`
	cellsNode
}

type chunkNode struct {
	area
	cellsNode
}

type cellsNode struct {
	Data     payload `xml:",chardata"`
	XMLTiles []struct {
		GID scalar `xml:"gid,attr"`
	} `xml:"tile" json:"-"`
}

type objectNode struct {
	Line int `xml:"@line,attr" json:"-"`
	tagged
	area
	shapeNode
	Name     scalar `xml:"name,attr"`
	Rotation scalar `xml:"rotation,attr"`
	GID      scalar `xml:"gid,attr"`
	Template scalar `xml:"template,attr"`
}

type shapeNode struct {
	Point    marker    `xml:"point"`
	Ellipse  marker    `xml:"ellipse"`
	Polygon  *outline  `xml:"polygon"`
	Polyline *outline  `xml:"polyline"`
	Text     *struct{} `xml:"text"`
}

type outline struct {
	Points string `xml:"points,attr"` // "x,y x,y"
}
