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
	withProperties

	Orientation scalar      `xml:"orientation,attr"`
	Width       scalar      `xml:"width,attr"`
	Height      scalar      `xml:"height,attr"`
	Infinite    scalar      `xml:"infinite,attr"`
	Class       scalar      `xml:"class,attr"`
	Tilesets    tilesets    `xml:"tileset"`
	Layers      []layerNode `xml:",any"`

	Object      *objectNode `xml:"object"`
	JSONTileset *tileset    `xml:"-" json:"tileset"`
}

type tilesets []tileset

// tileset is a tileset, or with a Source a reference to one.
type tileset struct {
	FirstGID        scalar   `xml:"firstgid,attr"`
	Source          scalar   `xml:"source,attr"`
	TileWidth       scalar   `xml:"tilewidth,attr"`
	TileHeight      scalar   `xml:"tileheight,attr"`
	ObjectAlignment scalar   `xml:"objectalignment,attr"`
	TileOffset      area     `xml:"tileoffset"`
	Tiles           tileList `xml:"tile"`

	OldProperties    map[scalar]propertyList `xml:"-" json:"tileproperties"`
	OldPropertyTypes map[scalar]propertyList `xml:"-" json:"tilepropertytypes"`
}

// tagged is what an object has and may inherit from its tile.
type tagged struct {
	ID    scalar `xml:"id,attr"`
	Class scalar `xml:"class,attr"` // what Tiled 1.9 alone calls Type
	Type  scalar `xml:"type,attr"`
	withProperties
}

type tileList []tileNode

type tileNode struct {
	tagged
	// The size of its part of its own image, and of that image.
	Width                   scalar `xml:"width,attr"`
	Height                  scalar `xml:"height,attr"`
	ImageWidth, ImageHeight scalar `xml:"-"`
	XMLImage                area   `xml:"image" json:"-"`

	old bool // it was written as before Tiled 1.2
}

// withProperties is anything with custom properties.
type withProperties struct {
	Properties propertyList `xml:"properties>property"`
	OldTypes   propertyList `xml:"-" json:"propertytypes"` // with each one's type as its value
}

type propertyList []propertyNode

type propertyNode struct {
	Name       scalar         `xml:"name,attr"`
	Type       scalar         `xml:"type,attr"`
	CustomType scalar         `xml:"propertytype,attr" json:"propertytype"`
	Value      scalar         `xml:"value,attr"`
	Lines      scalar         `xml:",chardata" json:"-"`
	Items      []propertyNode `xml:"item" json:"-"`

	XMLDefault scalar `xml:"default,attr" json:"-"` // the value, in a file of object types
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
