// RUN: %opt %s
module {}
