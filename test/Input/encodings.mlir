func.func @first_line() { return }

// RUN: harden-opt --split-input-file --verify-diagnostics --mlir-print-debuginfo < %s > %t.expected
// RUN: %python %S/Inputs/encode.py utf-8-sig %t < %s
// RUN: harden-opt --split-input-file --verify-diagnostics --mlir-print-debuginfo < %t | diff %t.expected -
// RUN: %python %S/Inputs/encode.py utf-16 %t < %s
// RUN: not harden-opt %t 2> %t.error
// RUN: FileCheck %s < %t.error

// CHECK: :1:1: error: the input is encoded as UTF-16; save it as UTF-8

// -----

func.func @second_chunk() {
  // expected-error @+1 {{use of undeclared SSA value name}}
  return %x : i32
}
