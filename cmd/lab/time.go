package main

type timeCmd struct{}
