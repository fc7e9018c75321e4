package main

type reviewCmd struct{}
