package main

type chancesCmd struct{}
