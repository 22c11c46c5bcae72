/// What was to be changed has been saved by someone else since it was read.
package struct EditConflict: Error {
  package init() {}
}
