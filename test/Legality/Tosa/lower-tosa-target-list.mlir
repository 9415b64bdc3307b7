// RUN: harden-opt %s --verify-diagnostics --harden-remarks --tosa-attach-target=profiles=pro_fp --tosa-validate | mlir-opt | FileCheck %s

// CHECK: profiles = [pro_fp], extensions = [none]
// expected-remark @+1 {{would get a target with no extensions, which does not parse once printed; repaired: listed 'none' [lower-tosa-target-list]}}
module {}
