// RUN: harden-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{resource has 7 bytes, but 'tensor<2xi32>' needs 8 [tosa-resource-size]}}
%0 = "tosa.const"() <{values = dense_resource<blob> : tensor<2xi32>}> : () -> tensor<2xi32>

{-#
  dialect_resources: {
    builtin: {
      blob: "0x0800000001000000020000"
    }
  }
#-}

// -----

// Only without assertions, which cannot count the elements.
// expected-error @+1 {{resource has 1 bytes, but 'tensor<4294967296x4294967296xi8>' needs 2^60 or more [tosa-resource-size]}}
%0 = "tosa.const"() <{values = dense_resource<blob> : tensor<4294967296x4294967296xi8>}> : () -> tensor<4294967296x4294967296xi8>

{-#
  dialect_resources: {
    builtin: {
      blob: "0x0800000001"
    }
  }
#-}

// -----

// expected-error @+1 {{resource has the type 'tensor<?xi8>', whose shape is not static [tosa-resource-size]}}
%0 = "tosa.const"() <{values = dense_resource<blob> : tensor<?xi8>}> : () -> tensor<?xi8>

// -----

// expected-error @+1 {{resource has 2 bytes, but 'tensor<2xi16>' needs 4 [tosa-resource-size]}}
tosa.variable @v = dense_resource<blob> : tensor<2xi16>

{-#
  dialect_resources: {
    builtin: {
      blob: "0x080000000100"
    }
  }
#-}

// -----

%0 = "tosa.const"() <{values = dense_resource<blob> : tensor<2xi32>}> : () -> tensor<2xi32>

{-#
  dialect_resources: {
    builtin: {
      blob: "0x080000000100000002000000"
    }
  }
#-}

// -----

%0 = "tosa.const"() <{values = dense_resource<blob> : tensor<9xi1>}> : () -> tensor<9xi1>

{-#
  dialect_resources: {
    builtin: {
      blob: "0x08000000ff01"
    }
  }
#-}

// -----

%0 = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2xi32>}> : () -> tensor<2xi32>
