// RUN: harden-opt %s --verify-diagnostics --harden-remarks --tosa-attach-target='profiles=pro_fp extensions=fft'

module {}
