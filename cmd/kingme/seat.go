package main

type seatCmd struct{}
