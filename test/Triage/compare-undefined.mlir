// Each replacement is right wherever the original's behavior is defined.

// RUN: harden-triage compare %s --tool=%S/Inputs/miscompiling-opt.sh \
// RUN:   --pipeline=cse --runs=60 --timeout=2 -o %t | FileCheck %s

func.func @long_shift(%x: i32, %n: i32) -> i32 {
  %c32 = arith.constant 32 : i32
  %0 = arith.shli %x, %n : i32
  %is_long = arith.cmpi uge, %n, %c32 : i32
  %extra = arith.extui %is_long {becomes = "arith.extsi"} : i1 to i32
  %1 = arith.addi %0, %extra : i32
  return %1 : i32
}

func.func @signed_overflow(%x: i8) -> i8 {
  %one = arith.constant 1 : i8
  %next = arith.addi %x, %one overflow<nsw> : i8
  %wraps = arith.cmpi slt, %next, %x : i8
  %0 = arith.extui %wraps {becomes = "arith.extsi"} : i1 to i8
  return %0 : i8
}

func.func @float_out_of_range(%x: f32) -> i8 {
  %0 = math.absf %x : f32
  %1 = arith.fptosi %0 {becomes = "arith.fptoui"} : f32 to i8
  return %1 : i8
}

func.func @promised_no_nan(%x: f32, %y: f32) -> f32 {
  %0 = arith.maximumf %x, %y fastmath<nnan> {becomes = "arith.maxnumf"} : f32
  return %0 : f32
}

// A negative index is out of bounds, even where it stays within the buffer.
func.func @bad_index(%t: tensor<4x4xi32>, %i: i8) -> (i32, index) {
  %c2 = arith.constant 2 : index
  %index = arith.index_cast %i {becomes = "arith.index_castui"} : i8 to index
  %0 = tensor.extract %t[%c2, %index] : tensor<4x4xi32>
  return %0, %index : i32, index
}

func.func @bad_gather(%t: tensor<4xi32>, %i: tensor<1x1xi8>) -> (tensor<1xi32>, tensor<1x1xi32>) {
  %index = arith.extsi %i {becomes = "arith.extui"} : tensor<1x1xi8> to tensor<1x1xi32>
  %0 = tensor.gather %t[%index] gather_dims([0]) : (tensor<4xi32>, tensor<1x1xi32>) -> tensor<1xi32>
  return %0, %index : tensor<1xi32>, tensor<1x1xi32>
}

// Nothing checks this load, which lands far from the buffer.
func.func @stray_load(%m: memref<4xi64>, %i: i8) -> (vector<1xi64>, index) {
  %c100 = arith.constant 100 : index
  %n = arith.index_cast %i {becomes = "arith.index_castui"} : i8 to index
  %index = arith.muli %n, %c100 : index
  %0 = vector.load %m[%index] : memref<4xi64>, vector<1xi64>
  return %0, %n : vector<1xi64>, index
}

func.func @bad_step(%n: i8) -> index {
  %c4 = arith.constant 4 : index
  %step = arith.index_cast %n {becomes = "arith.index_castui"} : i8 to index
  scf.for %i = %c4 to %c4 step %step {
    vector.print %i : index
  }
  return %step : index
}

func.func @asserts(%x: i32, %y: i32) -> i32 {
  %ok = arith.cmpi sge, %x, %y : i32
  cf.assert %ok, "x is too small"
  %0 = arith.maxsi %x, %y : i32
  %1 = arith.maxsi %0, %x {becomes = "arith.minsi"} : i32
  %2 = arith.divsi %1, %y : i32
  return %2 : i32
}

func.func @bad_scale(%x: tensor<2xi32>, %shift: tensor<2xi8>) -> (tensor<2xi32>, tensor<2xi32>) {
  %0 = tosa.apply_scale %x, %x, %shift {rounding_mode = SINGLE_ROUND}
      : (tensor<2xi32>, tensor<2xi32>, tensor<2xi8>) -> tensor<2xi32>
  %one = arith.constant dense<1> : tensor<2xi8>
  %1 = arith.subi %shift, %one : tensor<2xi8>
  %2 = arith.extsi %1 {becomes = "arith.extui"} : tensor<2xi8> to tensor<2xi32>
  return %0, %2 : tensor<2xi32>, tensor<2xi32>
}

// A call does not see what the one before it has stored.
memref.global "private" @count : memref<i32> = dense<0>
func.func @has_state() -> i32 {
  %one = arith.constant 1 : i32
  %m = memref.get_global @count : memref<i32>
  %old = memref.load %m[] : memref<i32>
  %new = arith.addi %old, %one : i32
  memref.store %new, %m[] : memref<i32>
  return %new : i32
}

func.func private @rtclock() -> f64
func.func @interval() -> f64 {
  %0 = call @rtclock() : () -> f64
  %1 = call @rtclock() : () -> f64
  %2 = arith.subf %1, %0 : f64
  return %2 : f64
}

// CHECK: @time: not compared: in each run it differs from one run to the next
func.func @time() -> f64 {
  %0 = call @rtclock() : () -> f64
  return %0 : f64
}

// CHECK: @empty_tensor: not compared: in each run it differs from one run to the next
func.func @empty_tensor(%x: tensor<4xf32>) -> tensor<4xf32> {
  %empty = tensor.empty() : tensor<4xf32>
  %0 = arith.addf %x, %empty {becomes = "arith.mulf"} : tensor<4xf32>
  %1 = tensor.insert_slice %empty into %0[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return %1 : tensor<4xf32>
}

// The slice is not a view of what the fill writes.
// CHECK: @shared_empty: not compared: in each run it differs from one run to the next
func.func @shared_empty(%x: i32) -> (tensor<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %empty = tensor.empty() : tensor<4xi32>
  %filled = linalg.fill ins(%x : i32) outs(%empty : tensor<4xi32>) -> tensor<4xi32>
  %slice = tensor.extract_slice %empty[1] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %0 = tensor.extract %slice[%c0] : tensor<2xi32>
  return %filled, %0 : tensor<4xi32>, i32
}

// CHECK: @fresh_stack: not compared: in each run it differs
func.func @fresh_stack() -> i32 {
  %m = memref.alloca() : memref<i32>
  %0 = memref.load %m[] : memref<i32>
  return %0 : i32
}

// CHECK: @freed: not compared: in each run it differs
func.func @freed(%x: i32) -> i32 {
  %m = memref.alloc() : memref<i32>
  memref.store %x, %m[] : memref<i32>
  memref.dealloc %m : memref<i32>
  %0 = memref.load %m[] : memref<i32>
  return %0 : i32
}

// CHECK: @poison: not compared: in each run it differs
func.func @poison() -> f32 {
  %0 = ub.poison : f32
  return %0 : f32
}

// CHECK: @long_write: not compared: in each run it goes out of bounds
func.func @long_write(%m: memref<4xi32>) {
  %c2 = arith.constant 2 : index
  %v = arith.constant dense<1> : vector<4xi32>
  vector.store %v, %m[%c2] : memref<4xi32>, vector<4xi32>
  return
}

// The verifier takes both slices: the last index of one wraps to 0, and that of
// the other is negative.
// CHECK: @wrapping_stride: not compared: in each run it goes out of bounds
func.func @wrapping_stride(%t: tensor<5xi32>) -> tensor<5xi32> {
  %0 = tensor.extract_slice %t[0] [5] [4611686018427387904] : tensor<5xi32> to tensor<5xi32>
  return %0 : tensor<5xi32>
}

// CHECK: @negative_stride: not compared: in each run it goes out of bounds
func.func @negative_stride(%t: tensor<2x4xi32>) -> tensor<2xi32> {
  %0 = tensor.extract_slice %t[1, 0] [1, 2] [1, -1] : tensor<2x4xi32> to tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK: @far_insertion: not compared: in each run it goes out of bounds
func.func @far_insertion(%t: tensor<2x4xi32>, %part: tensor<2xi32>) -> tensor<2x4xi32> {
  %three = arith.constant 3 : index
  %0 = tensor.insert_slice %part into %t[0, %three] [1, 2] [1, 1] : tensor<2xi32> into tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// CHECK: @far_scatter: not compared: in each run it goes out of bounds
func.func @far_scatter(%t: tensor<2x2x1xi32>, %part: tensor<2x1x1xi32>, %c: i1) -> tensor<2x2x1xi32> {
  %far = arith.constant dense<[[2], [0]]> : tensor<2x1xi32>
  %farther = arith.constant dense<[[3], [0]]> : tensor<2x1xi32>
  %indices = arith.select %c, %far, %farther : tensor<2x1xi32>
  %0 = tosa.scatter %t, %indices, %part : (tensor<2x2x1xi32>, tensor<2x1xi32>, tensor<2x1x1xi32>) -> tensor<2x2x1xi32>
  return %0 : tensor<2x2x1xi32>
}

// CHECK: @nan_to_integer: not compared: in each run it traps
func.func @nan_to_integer() -> tensor<2xi32> {
  %nan = arith.constant dense<[1.0, 0x7FC00000]> : tensor<2xf32>
  %0 = tosa.cast %nan : (tensor<2xf32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK: @short_row: not compared: in each run it traps (sizes that do not fit)
func.func @short_row(%t: tensor<2x3xi32>) -> tensor<?x6xi32> {
  %hidden = tensor.cast %t : tensor<2x3xi32> to tensor<2x?xi32>
  %0 = tosa.reduce_sum %hidden {axis = 0 : i32} : (tensor<2x?xi32>) -> tensor<?x6xi32>
  return %0 : tensor<?x6xi32>
}

// CHECK: @long_concat: not compared: in each run it traps (sizes that do not fit)
func.func @long_concat(%t: tensor<2x3xi32>) -> tensor<2x5xi32> {
  %hidden = tensor.cast %t : tensor<2x3xi32> to tensor<2x?xi32>
  %0 = tosa.concat %hidden, %hidden {axis = 1 : i32} : (tensor<2x?xi32>, tensor<2x?xi32>) -> tensor<2x5xi32>
  return %0 : tensor<2x5xi32>
}

func.func @padded_and_tiled(%t: tensor<?xi32>, %value: tensor<1xi32>) -> (tensor<5xi32>, tensor<4xi32>) {
  %amounts = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %twice = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.pad %t, %amounts, %value : (tensor<?xi32>, !tosa.shape<2>, tensor<1xi32>) -> tensor<5xi32>
  %1 = tosa.tile %t, %twice : (tensor<?xi32>, !tosa.shape<1>) -> tensor<4xi32>
  return %0, %1 : tensor<5xi32>, tensor<4xi32>
}

// CHECK: @no_broadcast: not compared: in each run it traps (sizes that do not fit)
func.func @no_broadcast(%a: tensor<2xui8>, %b: tensor<3xui8>) -> tensor<?xi1> {
  %two = tensor.cast %a : tensor<2xui8> to tensor<?xui8>
  %three = tensor.cast %b : tensor<3xui8> to tensor<?xui8>
  %0 = tosa.greater %two, %three : (tensor<?xui8>, tensor<?xui8>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}

// CHECK: @endless: not compared: in each run it runs out of time
func.func @endless() -> i32 {
  cf.br ^loop
^loop:
  cf.br ^loop
}

// CHECK: @huge: not compared: in each run it runs out of memory
func.func @huge() -> memref<100000000000xi8> {
  %0 = memref.alloc() : memref<100000000000xi8>
  return %0 : memref<100000000000xi8>
}

// No function of the C library is called that could do harm.
// CHECK: @external: not compared: in each run it calls an undefined function (getpid)
func.func private @getpid() -> i32
func.func @external() -> i32 {
  %0 = call @getpid() : () -> i32
  return %0 : i32
}

// CHECK: @odd_type: not compared: it cannot be called: it has an argument of type tuple<>
func.func @odd_type(%x: tuple<>) {
  return
}

// CHECK: @odd_op: not compared: it cannot be lowered: 'gpu.thread_id' is not lowered
func.func @odd_op() -> index {
  %0 = gpu.thread_id x
  return %0 : index
}

// CHECK: @silent: not compared: it returns, changes and prints nothing
func.func @silent(%x: i32) {
  return
}

// CHECK: functions: 13 equal, 0 different, 21 not compared
// CHECK: in which the original differs from one run to the next
// CHECK: in which the original goes out of bounds
// CHECK: in which the original traps
