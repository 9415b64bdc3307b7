// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --remove-dead-values

func.func @ignores(%a: i32) {
  return
}
func.func @caller(%a: i32) {
  %b = arith.addi %a, %a : i32
  // expected-remark @+1 {{would lose operand #0; repaired: skipped the pass [lower-dead-operand]}}
  call @ignores(%b) : (i32) -> ()
  return
}

// -----

func.func private @external(i32)
func.func private @never_called(%a: i32, %n: index) {
  // expected-remark @+1 {{would lose operand #0; repaired: skipped the pass [lower-dead-operand]}}
  call @external(%a) : (i32) -> ()
  // expected-remark @+1 {{would lose operand #0; repaired: skipped the pass [lower-dead-operand]}}
  scf.for %i = %n to %n step %n {
    vector.print str "step"
  }
  return
}

// -----

func.func private @ignores(%a: i32) {
  return
}
func.func @caller(%a: i32) {
  %b = arith.addi %a, %a : i32
  call @ignores(%b) : (i32) -> ()
  return
}

// -----

func.func @live_condition(%x: i32) -> i32 {
  %r = scf.while (%a = %x) : (i32) -> i32 {
    %c = arith.cmpi slt, %a, %x : i32
    scf.condition(%c) %a : i32
  } do {
  ^bb0(%b: i32):
    %next = arith.addi %b, %x : i32
    scf.yield %next : i32
  }
  return %r : i32
}

// -----

func.func private @carries(%x: i32, %n: index) {
  // expected-remark @+1 {{would lose operand #3; repaired: skipped the pass [lower-dead-operand]}}
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 {
    vector.print %i : index
    scf.yield %a : i32
  }
  return
}
func.func @caller(%x: i32, %n: index) {
  call @carries(%x, %n) : (i32, index) -> ()
  return
}

// -----

func.func private @yields(%x: i32, %c: i1) {
  %r = scf.if %c -> i32 {
    vector.print str "then"
    // expected-remark @+1 {{would lose operand #0; repaired: skipped the pass [lower-dead-operand]}}
    scf.yield %x : i32
  } else {
    scf.yield %x : i32
  }
  return
}
func.func @caller(%x: i32, %c: i1) {
  call @yields(%x, %c) : (i32, i1) -> ()
  return
}

// -----

func.func @carries_public_argument(%x: i32, %n: index) {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 {
    vector.print %i : index
    scf.yield %a : i32
  }
  return
}

// -----

func.func @unreachable_return(%x: i32) -> i32 {
  return %x : i32
^unreachable:
  %twice = arith.addi %x, %x : i32
  // expected-remark @+1 {{would lose operand #0; repaired: skipped the pass [lower-dead-operand]}}
  return %twice : i32
}

// -----

// expected-remark @+1 {{would keep its result type, but return nothing; repaired: skipped the pass [lower-dead-operand]}}
llvm.func @unused_result(%x: i32) -> i32 attributes {sym_visibility = "private"} {
  llvm.return %x : i32
}

// -----

// expected-remark @+1 {{has the dead argument #0, whose removal would break its calls; repaired: skipped the pass [lower-dead-operand]}}
llvm.func @no_result(%x: i32) attributes {sym_visibility = "private"} {
  llvm.return
}
llvm.func @caller(%x: i32) {
  %twice = llvm.add %x, %x : i32
  llvm.call @no_result(%twice) : (i32) -> ()
  llvm.return
}

// -----

// expected-remark @+1 {{has the dead argument #1, whose removal would break its calls; repaired: skipped the pass [lower-dead-operand]}}
llvm.func @live_result(%x: i32, %unused: i32) -> i32 attributes {sym_visibility = "private"} {
  llvm.return %x : i32
}
llvm.func @caller(%x: i32) -> i32 {
  %twice = llvm.add %x, %x : i32
  %r = llvm.call @live_result(%x, %twice) : (i32, i32) -> i32
  llvm.return %r : i32
}

// -----

llvm.func @all_live(%x: i32) -> i32 attributes {sym_visibility = "private"} {
  llvm.return %x : i32
}
llvm.func @caller(%x: i32) -> i32 {
  %r = llvm.call @all_live(%x) : (i32) -> i32
  llvm.return %r : i32
}

// -----

func.func @unreached_body(%m: memref<2xi32>) -> memref<2xi32> {
  %true = arith.constant true
  %false = arith.xori %true, %true : i1
  scf.if %false {
    linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<2xi32>) {
    ^bb0(%x: i32):
      %twice = arith.addi %x, %x : i32
      // expected-remark @+1 {{would lose operand #0; repaired: skipped the pass [lower-dead-operand]}}
      linalg.yield %twice : i32
    }
  }
  return %m : memref<2xi32>
}

// -----

func.func @reached_body(%m: memref<2xi32>, %unknown: i1) -> memref<2xi32> {
  scf.if %unknown {
    linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<2xi32>) {
    ^bb0(%x: i32):
      %twice = arith.addi %x, %x : i32
      linalg.yield %twice : i32
    }
  }
  return %m : memref<2xi32>
}
