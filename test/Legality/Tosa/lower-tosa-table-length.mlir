// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' | FileCheck %s

func.func @short(%x: tensor<3xi8>, %table: tensor<255xi8>) -> tensor<3xi8> {
  // expected-error @+1 {{the table has 255 entries, but 'i8' indexes 256 [lower-tosa-table-length]}}
  %0 = tosa.table %x, %table : (tensor<3xi8>, tensor<255xi8>) -> tensor<3xi8>
  return %0 : tensor<3xi8>
}

// -----

func.func @no_last_neighbour(%x: tensor<3xi16>, %table: tensor<512xi16>) -> tensor<3xi32> {
  // expected-error @+1 {{the table has 512 entries, but 'i16' indexes 513 [lower-tosa-table-length]}}
  %0 = tosa.table %x, %table : (tensor<3xi16>, tensor<512xi16>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// -----

// CHECK-LABEL: @long_enough(
// CHECK-NOT: tosa.table
func.func @long_enough(%x: tensor<3xi8>, %exact: tensor<256xi8>, %long: tensor<512xi8>, %any: tensor<?xi8>) -> tensor<3xi8> {
  %0 = tosa.table %x, %exact : (tensor<3xi8>, tensor<256xi8>) -> tensor<3xi8>
  %1 = tosa.table %0, %long : (tensor<3xi8>, tensor<512xi8>) -> tensor<3xi8>
  %2 = tosa.table %1, %any : (tensor<3xi8>, tensor<?xi8>) -> tensor<3xi8>
  return %2 : tensor<3xi8>
}
