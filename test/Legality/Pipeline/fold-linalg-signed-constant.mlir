// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --linalg-fuse-elementwise-ops | FileCheck %s

// CHECK-LABEL: @unsigned
// CHECK: arith.constant dense<200> : tensor<2xui8>
#map = affine_map<(i) -> (i)>
func.func @unsigned() -> tensor<2xui8> {
  %c = arith.constant dense<200> : tensor<2xui8>
  %e = tensor.empty() : tensor<2xui8>
  // expected-remark @+1 {{would get an 'arith.constant' of type 'ui8' [fold-linalg-signed-constant]}}
  %r = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%c : tensor<2xui8>) outs(%e : tensor<2xui8>) {
  ^bb0(%x: ui8, %y: ui8):
    %z = builtin.unrealized_conversion_cast %x, %x : ui8, ui8 to ui8
    linalg.yield %z : ui8
  } -> tensor<2xui8>
  return %r : tensor<2xui8>
}

// -----

// CHECK-LABEL: @signless
// CHECK: arith.constant 100 : i8
#map = affine_map<(i) -> (i)>
func.func @signless() -> tensor<2xi8> {
  %c = arith.constant dense<100> : tensor<2xi8>
  %e = tensor.empty() : tensor<2xi8>
  %r = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%c : tensor<2xi8>) outs(%e : tensor<2xi8>) {
  ^bb0(%x: i8, %y: i8):
    %z = builtin.unrealized_conversion_cast %x, %x : i8, i8 to i8
    linalg.yield %z : i8
  } -> tensor<2xi8>
  return %r : tensor<2xi8>
}
