# Everything is pure Go, so no C compiler is needed.
export CGO_ENABLED = 0

PORT ?= 8080
WASM = GOOS=js GOARCH=wasm
LINT_VERSION = v2.15.0
LINT = bin/golangci-lint-$(LINT_VERSION)/golangci-lint
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
BUILD = go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)'

# Inlining makes the download an eighth larger, so the page has it only where a frame's time goes.
# It also does without the extra code that keeps small slices on the stack, and that speeds up defer.
SMALLER = -d=variablemakehash=qn,noopendefer
INLINED = math math/bits $(addprefix ./ai/,fsm geom nav perception internal/move internal/scene internal/buckets internal/boxes internal/occupancy guard) ./game/paint
BUILD_WASM = $(WASM) $(BUILD) -gcflags='all=-l $(SMALLER)' \
	$(foreach package,$(INLINED),-gcflags=$(subst ./,$(shell go list -m)/,$(package))=$(SMALLER))

.PHONY: help run test e2e platforms lint bench web serve recordings release demo

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9]+:.*## / {printf "make %-11s %s\n", $$1, $$2}' Makefile

run: ## Play in a window; flags go in ARGS="..."
	go run ./cmd/cudgel $(ARGS)

test: ## Run the tests that need no display
	go test ./...
	@# The test cache does not see changes to files outside a module.
	go test -C tools -count 1 ./...

e2e: web ## Drive the real window, and the real page in Chromium and Firefox
	go test -C tools -tags e2e -count 1 -timeout 30m ./e2e $(ARGS)

SIMULATION = ./ai/geom ./ai/fsm ./ai/nav ./ai/internal/buckets ./ai/internal/boxes ./ai/internal/occupancy ./ai/perception ./ai/internal/move ./ai/internal/scene ./ai/internal/wire ./ai/guard ./ai/yamlread ./ai/brain ./game/tiled ./game/level ./game/world ./game/stages ./game/thief ./game/replay ./game/trial
LONG = go test ./game/replay ./game/thief -run 'LongRecording|GivesItsRecording'

platforms: ## Replay the recordings on other processors and as wasm; needs qemu-user and node
	GOARCH=amd64 GOAMD64=v3 $(LONG)
	GOARCH=arm64 $(LONG) -exec qemu-aarch64
	@# Go's wasm loader refuses a large environment.
	$(WASM) $(LONG) -exec "env -i $$(command -v node) $$(go env GOROOT)/lib/wasm/wasm_exec_node.js"
	@# A fused multiply and add rounds differently, even where no recording has shown it yet.
	GOARCH=arm64 go build -gcflags=-S $(SIMULATION) 2>&1 | awk '/\tFMULD\t/ {seen = 1} /\tFN?M(ADD|SUB)[DS]\t/ {print; fused = 1} END {exit fused || !seen}'

lint: $(LINT) ## Vet and lint, for the desktop and for wasm
	set -e; for module in . tools; do ( \
		cd $$module; \
		go vet -tags e2e ./...; \
		$(WASM) go vet ./...; \
		"$(CURDIR)/$(LINT)" run; \
		$(WASM) "$(CURDIR)/$(LINT)" run \
	); done

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

bench: web ## Time the game beside its peers; needs node, npm, Chromium and a display
	cd tools/bench/peers && npm install --no-package-lock --silent
	cd tools/bench && $(BUILD_WASM) -o ../../dist/bench.wasm .
	cd tools/bench && $(BUILD_WASM) -o ../../dist/bare.wasm ./bare
	go run -C tools ./repack ../dist/bare.wasm
	go run -C tools/bench . $(ARGS)
	go test -p 1 ./ai/guard ./game ./game/world ./game/replay ./game/trial ./game/workbench/graph -run '^$$' -bench .

recordings: ## Make the winning recordings again from assets/routes
	go build -C tools -o ../bin/ ./routes
	bin/routes $(ARGS)
	go test ./game/replay -run LongRecording -update

web: ## Build the static site in dist/web
	rm -rf dist/web
	mkdir -p dist/web
	$(BUILD_WASM) -o dist/web/cudgel.wasm ./cmd/cudgel
	go run -C tools ./repack ../dist/web/cudgel.wasm
	cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" > dist/web/wasm_exec.js
	cp assets/web/* dist/web
	sed "s/@BYTES@/$$(wc -c < dist/web/cudgel.wasm)/" assets/web/index.html > dist/web/index.html

serve: web ## Build the site and serve it on this computer
	go run ./cmd/serve --port $(PORT) dist/web

release: web ## Build the archives for every platform in dist/release
	go build -C tools -o ../bin/ ./release
	bin/release $(VERSION)

demo: ## Film docs/demo.gif from assets/demo.yaml; needs ImageMagick, gifsicle and a display
	rm -rf dist/film
	mkdir -p dist/film
	go run -C tools ./film ../assets/demo.yaml ../dist/film
	convert dist/film/*0.png -sample 25% -append +dither -quantize Lab -colors 112 -unique-colors dist/palette.gif
	mogrify -format gif +dither -remap dist/palette.gif dist/film/*.png
	gifsicle --delay 10 --loop -O3 --lossy=70 dist/film/*.gif > docs/demo.gif
