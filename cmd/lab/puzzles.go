package main

type puzzlesCmd struct{}
