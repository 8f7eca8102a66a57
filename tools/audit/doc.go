// Package audit holds the tests that are about the project as a whole: who may
// import whom, the library as an outsider gets it, and the manual.
package audit
