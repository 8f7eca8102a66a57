// Release builds the archives of a release in dist/release. Run it through make
// release, which builds the site first.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const out = "dist/release"

type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"windows", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"}, {"js", "wasm"},
}

func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+p.os, "GOARCH="+p.arch), os.Stderr
	text, err := cmd.Output()
	return strings.TrimSpace(string(text)), err
}

// stage gathers what goes into a platform's archive, and returns the archive's name.
func (p platform) stage(folder, version string) (name string, err error) {
	name = fmt.Sprintf("cudgel-%s-%s-%s", version, strings.Replace(p.os, "darwin", "macos", 1), p.arch)
	if p.os == "js" { // itch.io and GitHub Pages want index.html at the top
		name, err = "cudgel-"+version+"-web", os.CopyFS(folder, os.DirFS("dist/web"))
	} else {
		folder = filepath.Join(folder, name)
		_, err = p.goTool("build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", folder+"/", "./cmd/cudgel")
		err = errors.Join(err, os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")), copyInto(folder, "README.md"), copyInto(folder, "CHANGELOG.md"))
	}
	if p.os == "js" || p.os == "windows" {
		name += ".zip"
	} else {
		name += ".tar.gz"
	}
	return name, errors.Join(err, copyInto(folder, "LICENSE"), p.writeLicences(filepath.Join(folder, "THIRD-PARTY-LICENSES.txt")))
}

func copyInto(folder, name string) error {
	data, err := os.ReadFile(name)
	return errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644))
}

func pack(name, folder string) ([]byte, error) {
	var archive bytes.Buffer
	var err error
	if strings.HasSuffix(name, ".zip") {
		w := zip.NewWriter(&archive)
		err = errors.Join(w.AddFS(os.DirFS(folder)), w.Close())
	} else {
		packer := gzip.NewWriter(&archive)
		w := tar.NewWriter(packer)
		err = errors.Join(w.AddFS(os.DirFS(folder)), w.Close(), packer.Close())
	}
	return archive.Bytes(), err
}

func release(version string) error {
	const staging = out + "/staging"
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	var sums []byte
	for _, p := range platforms {
		name, err := p.stage(staging, version)
		if err != nil {
			return err
		}
		archive, err := pack(name, staging)
		if err := errors.Join(err, os.RemoveAll(staging), os.WriteFile(filepath.Join(out, name), archive, 0o644)); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: release VERSION")
	}
	if err := release(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
