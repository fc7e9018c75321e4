package server

// Operations lists the API's routes, such as "GET /games".
func Operations() (all []string) {
	for path, byMethod := range new(Server).routes() {
		for method := range byMethod {
			all = append(all, method+" "+path)
		}
	}
	return all
}
