package main

type loadCmd struct{}
